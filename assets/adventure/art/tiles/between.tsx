<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="between" tilewidth="32" tileheight="32" tilecount="630" columns="30">
 <image source="between.png" width="960" height="672" />
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="411">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="412">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="417">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="424">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="430">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="437">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="438">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="439">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="441">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="442">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="455">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="456">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="457">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="458">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="473">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="474">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="475">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="510">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="529">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="531">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="548">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="550">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="551">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="564">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="8" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="565">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="566">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="569">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="570">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="24" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="571">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="578">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="579">
  <objectgroup draworder="index">
   <object id="1" x="8" y="16" width="24" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="580">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="588">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="591">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="592">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
